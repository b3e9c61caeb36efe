import{A as ht,B as $t,E as gt,F as yt,G as St,H as _t,K as kt,L as bt,M as Ot,a as Q,b as V,f as X,g as Z,h as tt,i as st,k as et,l as ot,m as nt,n as rt,o as at,p as it,q as g,r as lt,s as ct,t as O,u as pt,v as mt,w as dt,x as ut,y as ft}from"./chunk-YJYRDKH5.js";import{C as P,Ea as $,Ga as w,H as M,Ha as F,Ia as H,Ja as C,Na as K,Oa as G,Pa as U,Qa as J,Ra as Y,Sa as j,Ta as z,_ as W,ba as q,da as D,e as n,fa as k,g as r,i as v,j as N,ja as h,n as _,na as L,sa as b,ua as A}from"./chunk-GSPBV3IH.js";function Tt(s,{cover:t,question:e}){var o;return n`
<section class="card cover">
<h2><bdi>${t}</bdi></h2>
<p>${e.status}</p>
<p class="bad" role="status">${(o=s.notice)==null?void 0:o.text}</p>
<button class="primary" data-action="ready" data-enter
@click=${()=>s.answer()}>${e.button}</button>
</section>`}function Rt(s,t){var l;let e=(l=s.admission.visitor)==null?void 0:l.card,o=`told-of-results:${e}`,i=`${s.code} ${t.number}`;if(!e||(_.recall(o)??i)!==i)return r;_.remember(o,i);let c=()=>{_.remember(o,"answered"),s.app.redraw()},p=()=>{c(),dt(s)},{club:a}=s.admission,[m,d]=a?["your club",`/club/${a}`]:["Your matches","/my/matches"],u=!M(e);return n`
<div class="notice stack" role="note">
<p>
The results are kept under <a href=${d} target="_blank">${m}</a>.
${u?"Save your card: it brings them back on any device.":r}
</p>
<div class="tools">
${u?n`<button @click=${p}>Save my card</button>`:r}
<button @click=${c}>${u?"Later":"OK"}</button>
</div>
</div>`}var vt=3;function xt(s,t){var y;let{question:e,round:o}=t,{hint:i}=s.draft,c=T(t),p=o!=null&&o.over?"":o==null?void 0:o.tally,a=n`<p ?data-my-turn=${e.kind==="guess"}>${e.status}</p>`,m=e.kind==="guess"&&((y=g(t))==null?void 0:y.rows.length)===0,d=A(o)?e.kind==="code":m,u=t.teams.length>0&&t.teams.length<=vt,l=A(o)||u,f=c&&(o==null?void 0:o.over)&&(t.settings.local||l&&!t.podium);return n`
<div class="dock" ?data-composing=${s.isComposing}>
${t.facts&&!t.presentation?bt(t.rules,t.facts):r}
${c?$t(t):r}
${Z(t)?n`<p class="ways-on">${tt(t,"quiet")}</p>`:r}
${f?Mt(t):r}
${o&&c&&t.leaving?Rt(s,o):r}
${o!=null&&o.proposals.length?kt(s,t,o):r}
<div class="messages" role="status">
${o===null||o.over?Nt(t):r}
${t.settings.local?Pt(t):r}
${t.paused?n`<p class="paused">${t.paused}</p>`:r}
${o===null&&t.door.closed?n`<p class="muted">${t.door.closed}</p>`:r}
${o!=null&&o.just_solved?n`<p class="good">${o.just_solved}</p>`:r}
${p?n`<p class="muted" aria-live="off">${p}</p>`:r}
${e.kind==="code"?Wt(s,e.label):r}
${e.status&&!t.paused?a:r}
${d?t.briefing.map(S=>n`<p class="muted">${S}</p>`):r}
${t.codes_left?n`<p class="muted">${t.codes_left}</p>`:r}
${i?n`<p class="notice hint">${C(t.rules,i.text)}</p>`:r}
${qt(s,t)}
</div>
${ct(s,t)}
</div>`}function Nt({teams:s}){let t=s.find(({is_mine:e})=>e);return t?n`<p class="my-team">Your team: ${$(t)}</p>`:r}function Pt({players:s}){let t=F(s.filter(e=>e.extras));return t?n`<p class="muted">${t}</p>`:r}function Mt({standings:s,standings_caption:t}){return n`
<p class="score" role="group" aria-label="Score">
${s.map(({text:e})=>n`<bdi>${e}</bdi> `)}
<small class="help">${t}</small>
</p>`}function T(s){return s.round_result.length>0&&s.presentation===null}function Wt({secretShown:s},t){return n`
<p class="strong">${t}</p>
<p class="muted">Choose its pegs. ${s?"Let nobody peek!":"Tap Show to see them."}</p>`}function qt({notice:s},{rules:t}){return s?n`<p class="notice ${s.tone}">${C(t,s.text)}</p>`:r}var Dt=new Map([["ArrowLeft","previous"],["ArrowRight","next"],["PageUp","previous"],["PageDown","next"]]);function At(s,t){let e=document.querySelector("dialog[open]")!==null;if(s.view===null||e||!J(t))return;let o=at(s.view).find(({action:i})=>i.word===Dt.get(t.key));o?(lt(s,o),j(t)):Y(s,s.view.rules,t)}var Lt=3,wt=2;function Ct(s,t){let e=t.boards.filter(a=>!a.is_mine&&a.seat!==t.featured);if(e.length===0)return r;let o=a=>{var m,d;return((d=(m=q(a.rows))==null?void 0:m.clue)==null?void 0:d.exact)??0},i=e.sort((a,m)=>o(m)-o(a)||b(a)-b(m)).slice(0,e[0].color?wt:Lt),c=s.top_only?0:e.length-i.length+t.boards_left_out,p=i.map(a=>n`
<span class="rival" ?data-solved=${a.solved}>
${$(a)}
<span class="muted">
${s.solo?a.status.text:b(a)}
</span>
${D(s.rules,a)}
</span>`);return n`
<div class="rival-strip" aria-hidden=${!s.solo}>
${p}${c>0?n`<span class="muted">+${c}</span>`:r}
</div>`}function I(s,t,e,o){let i=()=>s.show(null);return n`
<dialog id=${t} aria-labelledby="${t}-title" @cancel=${i} @click=${p=>{p.target===p.currentTarget&&i()}}>
<div class="sheet-head">
<h2 id="${t}-title">${e}</h2>
<button @click=${i}>Close</button>
</div>
<div class="news"></div>
<div class="sheet-body">${o}</div>
</dialog>`}function B(s,t){let e=document.getElementById(s);t&&!e.open?N(e):!t&&e.open&&e.close()}function It(s,t){var o;let e=n`<button @click=${()=>ot(s)}>Show the QR code</button>`;return n`
<section class="waiting" tabindex="0" aria-label="Waiting room">
${rt(s)}
<div class="card welcome" ?data-with-qr=${(o=s.invitation)==null?void 0:o.qr.length}>
<div>
<p class="muted">Room code</p>
<p class="room-code">${t.room}</p>
</div>
${s.invitation?et(s.invitation):e}
${s.invitation&&U({url:s.invitation.address})}
</div>
<div class="card">
<h2>Players <small class="help">${t.head_count}</small></h2>
${St(s,t)}
</div>
<div class="card">
<p>${t.rules.introduction}</p>
${t.briefing.map(i=>n`<p>${i}</p>`)}
${k(t.rules)}
<button @click=${()=>mt(s)}>How to play</button>
</div>
</section>`}var Ft=7,Ht=3,R=matchMedia("(min-width: 52rem) and (min-height: 30.01rem)"),E=matchMedia("(min-height: 46rem)"),Kt=3;function ce(s,t){let e=new st(s,t,{isBigScreen:!1}),o=new P;o.add(window,"keydown",l=>At(e,l));let i=()=>K(document.querySelector("#app .board > .rows"));o.add(window,"resize",i),o.add(R,"change",()=>s.redraw()),o.add(E,"change",()=>s.redraw());let c=h(i),p=h(G),a=h(()=>{var l;return(l=document.querySelector(".commentary"))==null?void 0:l.scrollTo({top:0})}),m=X(e),d=h(l=>s.announce(l)),u=h(()=>nt(e));return{draw:()=>e.view?Gt(e,e.view):Q(e.admission),settle(){let{view:l,draft:f,notice:y,panelShown:S}=e;if(l===null){d("");return}l.leaving&&v(),B("menu",e.sheet===O),B("sheet",e.sheet!==null&&e.sheet!==O),m();let x=g(l),Bt=document.querySelectorAll(".announcements p, .dock p, .dock > *").length,Et=[l.presentation,l.focus,l.question,f,y,S];c(JSON.stringify([x==null?void 0:x.rows.length,Bt,Et])),a(JSON.stringify(l.presentation)),p(JSON.stringify([l.chat,S])),d(ht(l)),l.is_owner&&l.round===null&&!l.cover&&u(l.room)},close(){o.removeAll(),e.close()}}}function Gt(s,t){var l,f;let e=t.solo||t.settings.local,o=!e&&(s.panelShown||R.matches),{round:i,presentation:c}=t,{hint:p}=s.draft,a=g(t),m=!c&&!a&&((i==null?void 0:i.boards.length)??0)>=Ft,d=a!=null&&a.code?t.question.kind==="code":(a==null?void 0:a.color)&&a.rows.length===0,u=T(t)||d||p||((a==null?void 0:a.rows.length)??0)>=Ht;return n`
<div class="room" ?data-crowd=${m} ?data-solo=${e} ?data-panel-shown=${s.panelShown}
?data-presenting=${c} .style=${W(t.rules)} @mousedown=${z}
?data-asks-first=${t.leaving} @cancel=${()=>ut(s,t)}>
${ft(s,t)}
<main ?data-covering=${s.panelShown&&!R.matches}
@cancel=${()=>s.togglePanel()}>
<div class="play" ?data-needs-height=${u}
?data-lit-rows=${p==null?void 0:p.highlights.length} ?data-facts=${t.facts&&!c}
?data-podium=${t.podium&&T(t)}>
${t.cover?Tt(s,t):[Ut(s,t),xt(s,t)]}
</div>
${o?_t(s,t):r}
</main>
${I(s,"menu",O.title,pt(s,t))}
${I(s,"sheet",((l=s.sheet)==null?void 0:l.title)??"",(f=s.sheet)==null?void 0:f.draw())}
</div>`}function Ut(s,t){let{round:e,presentation:o}=t;if(e===null)return It(s,t);if(o)return Ot(o);let i=g(t);return i===void 0?gt(s,t,e):n`
${Jt(s,t,e,i)}
${it(s,t,e,i)}
${k(t.rules)}`}function Jt(s,t,e,o){if(e.code.state==="typing")return r;let i=n`
<h2 class="board-title">
${o.color?$(o):n`<bdi>${e.featured_title}</bdi>`}
${V(o.status,s.now)}
${o.is_mine?r:H(w(t,o))}
</h2>`;if(!o.is_mine)return i;if(o.code&&(E.matches||t.rules.pegs<=L)){let c=E.matches?Kt:1;return R.matches?r:yt(s,t,c)}return n`${Ct(t,e)}${o.color&&!e.over?i:r}`}export{ce as openRoom};
