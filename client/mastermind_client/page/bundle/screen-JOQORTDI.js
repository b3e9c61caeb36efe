import{A as ht,D as $t,E as gt,F as yt,G as St,J as _t,K as kt,L as Ot,a as Q,b as V,f as X,g as Z,h as tt,i as st,j as et,k as ot,l as $,m as nt,n as rt,p as at,q as it,r as lt,s as b,t as ct,u as pt,v as mt,w as dt,x as ut,z as ft}from"./chunk-QFBGYI4K.js";import{Aa as I,B as M,Ea as K,Fa as G,Ga as U,Ha as J,Ia as Y,Ja as j,Ka as z,R as W,U as q,W as D,Y as k,aa as f,b as n,d as r,ea as L,f as v,g as N,ja as O,k as _,la as A,va as h,w as P,xa as w,ya as F,za as H}from"./chunk-NV5V7NIO.js";function bt(s,{cover:t,question:e}){var o;return n`
<section class="card cover">
<h2><bdi>${t}</bdi></h2>
<p>${e.status}</p>
<p class="bad" role="status">${(o=s.notice)==null?void 0:o.text}</p>
<button class="primary" data-action="ready" data-enter
@click=${()=>s.answer()}>${e.button}</button>
</section>`}function Tt(s,t){var m;let e=(m=s.admission.visitor)==null?void 0:m.card,o=`told-of-results:${e}`,i=`${s.code} ${t.number}`;if(!e||(_.recall(o)??i)!==i)return r;_.remember(o,i);let c=()=>{_.remember(o,"answered"),s.app.redraw()},p=()=>{c(),mt(s)},a=!M(e);return n`
<div class="notice stack" role="note">
<p>
The results are kept under <a href="/my/matches" target="_blank">Your matches</a>.
${a?"Save your card: it brings them back on any device.":r}
</p>
<div class="tools">
${a?n`<button @click=${p}>Save my card</button>`:r}
<button @click=${c}>${a?"Later":"OK"}</button>
</div>
</div>`}var Et=3;function Rt(s,t){var y;let{question:e,round:o}=t,{hint:i}=s.draft,c=T(t),p=o!=null&&o.over?"":o==null?void 0:o.tally,a=n`<p ?data-my-turn=${e.kind==="guess"}>${e.status}</p>`,m=e.kind==="guess"&&((y=$(t))==null?void 0:y.rows.length)===0,d=A(o)?e.kind==="code":m,g=t.teams.length>0&&t.teams.length<=Et,l=A(o)||g,u=c&&(o==null?void 0:o.over)&&(t.settings.local||l&&!t.podium);return n`
<div class="dock" ?data-composing=${s.isComposing}>
${t.facts&&!t.presentation?kt(t.rules,t.facts):r}
${c?ht(t):r}
${Z(t)?n`<p class="ways-on">${tt(t,"quiet")}</p>`:r}
${u?Pt(t):r}
${o&&c&&t.leaving?Tt(s,o):r}
${o!=null&&o.proposals.length?_t(s,t,o):r}
<div class="messages" role="status">
${o===null||o.over?vt(t):r}
${t.settings.local?Nt(t):r}
${t.paused?n`<p class="paused">${t.paused}</p>`:r}
${o===null&&t.door.closed?n`<p class="muted">${t.door.closed}</p>`:r}
${o!=null&&o.just_solved?n`<p class="good">${o.just_solved}</p>`:r}
${p?n`<p class="muted" aria-live="off">${p}</p>`:r}
${e.kind==="code"?Mt(s,e.label):r}
${e.status&&!t.paused?a:r}
${d?t.briefing.map(S=>n`<p class="muted">${S}</p>`):r}
${t.codes_left?n`<p class="muted">${t.codes_left}</p>`:r}
${i?n`<p class="notice hint">${I(t.rules,i.text)}</p>`:r}
${Wt(s,t)}
</div>
${rt(s,t)}
</div>`}function vt({teams:s}){let t=s.find(({is_mine:e})=>e);return t?n`<p class="my-team">Your team: ${h(t)}</p>`:r}function Nt({players:s}){let t=F(s.filter(e=>e.extras));return t?n`<p class="muted">${t}</p>`:r}function Pt({standings:s,standings_caption:t}){return n`
<p class="score" role="group" aria-label="Score">
${s.map(({text:e})=>n`<bdi>${e}</bdi> `)}
<small class="help">${t}</small>
</p>`}function T(s){return s.round_result.length>0&&s.presentation===null}function Mt({secretShown:s},t){return n`
<p class="strong">${t}</p>
<p class="muted">Choose its pegs. ${s?"Let nobody peek!":"Tap Show to see them."}</p>`}function Wt({notice:s},{rules:t}){return s?n`<p class="notice ${s.tone}">${I(t,s.text)}</p>`:r}var qt=new Map([["ArrowLeft","previous"],["ArrowRight","next"],["PageUp","previous"],["PageDown","next"]]);function xt(s,t){let e=document.querySelector("dialog[open]")!==null;if(s.view===null||e||!J(t))return;let o=et(s.view).find(({action:i})=>i.word===qt.get(t.key));o?(nt(s,o),j(t)):Y(s,s.view.rules,t)}var Dt=3,Lt=2;function At(s,t){let e=t.boards.filter(a=>!a.is_mine&&a.seat!==t.featured);if(e.length===0)return r;let o=a=>{var m,d;return((d=(m=q(a.rows))==null?void 0:m.clue)==null?void 0:d.exact)??0},i=e.sort((a,m)=>o(m)-o(a)||O(a)-O(m)).slice(0,e[0].color?Lt:Dt),c=s.top_only?0:e.length-i.length+t.boards_left_out,p=i.map(a=>n`
<span class="rival" ?data-solved=${a.solved}>
${h(a)}
<span class="muted">
${s.solo?a.status.text:O(a)}
</span>
${D(s.rules,a)}
</span>`);return n`
<div class="rival-strip" aria-hidden=${!s.solo}>
${p}${c>0?n`<span class="muted">+${c}</span>`:r}
</div>`}function B(s,t,e,o){let i=()=>s.show(null);return n`
<dialog id=${t} aria-labelledby="${t}-title" @cancel=${i} @click=${p=>{p.target===p.currentTarget&&i()}}>
<div class="sheet-head">
<h2 id="${t}-title">${e}</h2>
<button @click=${i}>Close</button>
</div>
<div class="news"></div>
<div class="sheet-body">${o}</div>
</dialog>`}function C(s,t){let e=document.getElementById(s);t&&!e.open?N(e):!t&&e.open&&e.close()}function It(s,t){var o;let e=n`<button @click=${()=>it(s)}>Show the QR code</button>`;return n`
<section class="waiting" tabindex="0" aria-label="Waiting room">
<div class="card welcome" ?data-with-qr=${(o=s.invitation)==null?void 0:o.qr.length}>
<div>
<p class="muted">Room code</p>
<p class="room-code">${t.room}</p>
</div>
${s.invitation?at(s.invitation):e}
${s.invitation&&U({url:s.invitation.address})}
</div>
<div class="card">
<h2>Players <small class="help">${t.head_count}</small></h2>
${yt(s,t)}
</div>
<div class="card">
<p>${t.rules.introduction}</p>
${t.briefing.map(i=>n`<p>${i}</p>`)}
${k(t.rules)}
<button @click=${()=>pt(s)}>How to play</button>
</div>
</section>`}var wt=7,Ft=3,R=matchMedia("(min-width: 52rem) and (min-height: 30.01rem)"),E=matchMedia("(min-height: 46rem)"),Ht=3;function ie(s,t){let e=new st(s,t,{isBigScreen:!1}),o=new P;o.add(window,"keydown",l=>xt(e,l));let i=()=>K(document.querySelector("#app .board > .rows"));o.add(window,"resize",i),o.add(R,"change",()=>s.redraw()),o.add(E,"change",()=>s.redraw());let c=f(i),p=f(G),a=f(()=>{var l;return(l=document.querySelector(".commentary"))==null?void 0:l.scrollTo({top:0})}),m=X(e),d=f(l=>s.announce(l)),g=f(()=>lt(e));return{draw:()=>e.view?Kt(e,e.view):Q(e.admission),settle(){let{view:l,draft:u,notice:y,panelShown:S}=e;if(l===null){d("");return}l.leaving&&v(),C("menu",e.sheet===b),C("sheet",e.sheet!==null&&e.sheet!==b),m();let x=$(l),Bt=document.querySelectorAll(".announcements p, .dock p, .dock > *").length,Ct=[l.presentation,l.focus,l.question,u,y,S];c(JSON.stringify([x==null?void 0:x.rows.length,Bt,Ct])),a(JSON.stringify(l.presentation)),p(JSON.stringify([l.chat,S])),d(ft(l)),l.is_owner&&l.round===null&&!l.cover&&g(l.room)},close(){o.removeAll(),e.close()}}}function Kt(s,t){var l,u;let e=t.solo||t.settings.local,o=!e&&(s.panelShown||R.matches),{round:i,presentation:c}=t,{hint:p}=s.draft,a=$(t),m=!c&&!a&&((i==null?void 0:i.boards.length)??0)>=wt,d=a!=null&&a.code?t.question.kind==="code":(a==null?void 0:a.color)&&a.rows.length===0,g=T(t)||d||p||((a==null?void 0:a.rows.length)??0)>=Ft;return n`
<div class="room" ?data-crowd=${m} ?data-solo=${e} ?data-panel-shown=${s.panelShown}
?data-presenting=${c} .style=${W(t.rules)} @mousedown=${z}
?data-asks-first=${t.leaving} @cancel=${()=>dt(s,t)}>
${ut(s,t)}
<main ?data-covering=${s.panelShown&&!R.matches}
@cancel=${()=>s.togglePanel()}>
<div class="play" ?data-needs-height=${g}
?data-lit-rows=${p==null?void 0:p.highlights.length} ?data-facts=${t.facts&&!c}
?data-podium=${t.podium&&T(t)}>
${t.cover?bt(s,t):[Gt(s,t),Rt(s,t)]}
</div>
${o?St(s,t):r}
</main>
${B(s,"menu",b.title,ct(s,t))}
${B(s,"sheet",((l=s.sheet)==null?void 0:l.title)??"",(u=s.sheet)==null?void 0:u.draw())}
</div>`}function Gt(s,t){let{round:e,presentation:o}=t;if(e===null)return It(s,t);if(o)return Ot(o);let i=$(t);return i===void 0?$t(s,t,e):n`
${Ut(s,t,e,i)}
${ot(s,t,e,i)}
${k(t.rules)}`}function Ut(s,t,e,o){if(e.code.state==="typing")return r;let i=n`
<h2 class="board-title">
${o.color?h(o):n`<bdi>${e.featured_title}</bdi>`}
${V(o.status,s.now)}
${o.is_mine?r:H(w(t,o))}
</h2>`;if(!o.is_mine)return i;if(o.code&&(E.matches||t.rules.pegs<=L)){let c=E.matches?Ht:1;return R.matches?r:gt(s,t,c)}return n`${At(t,e)}${o.color&&!e.over?i:r}`}export{ie as openRoom};
