import{A as ot,C as rt,D as it,I as lt,J as at,K as ct,L as mt,N as dt,O as ht,P as pt,a as Q,c as L,d as y,e as Z,i as tt,j as st,k as et,z as nt}from"./chunk-YXYO6MQA.js";import{$ as w,Ba as b,Da as V,E as k,Ea as X,Fa as $,Ga as J,Ha as C,Ia as g,V as j,W as U,Z as f,_ as O,aa as S,ba as T,ca as H,e as i,g as m,l as p,m as z,ma as v,o as F,oa as x,pa as A,ta as q,va as Y,wa as K}from"./chunk-YTMG2MSN.js";var Ft=[{boards:2,rows:8},{boards:4,rows:6},{boards:8,rows:4},{boards:12,rows:2}],kt=1.75,$t=.75,gt=1.85,jt=5.4,Ut=2.65,qt=6.5,St=1.7,Yt=3.2,Kt=.9,Vt=.65,Xt=.8,Jt=5,Qt=.85,_t=1.2,Zt=.7,ts=.35,Et=12,ut=document.createElement("canvas").getContext("2d"),ft=100;function N(s){return ut.font=`700 ${ft}px ${getComputedStyle(document.body).fontFamily}`,ut.measureText(s).width/ft}function I(s){let t=Math.max(0,...s.map(({name:n})=>N(n))),e=s.some(({color:n})=>n)?Zt:0;return Math.min(t,Et)+_t+e}function _(s){return`font-size: ${Math.min(1,Et/N(s))}em`}function Tt(s){return{width:Math.max(6,I(s)),height:St}}function yt(s,t){let e=Math.max(...t.map(N));return{width:I(s)+ts+e,height:St}}function ss(s,t){let e=qt+s.pegs*$t,n=I(t)+1;return{rows:0,width:Math.max(e,n),height:Ut}}function P({pegs:s}){return{width:s*kt+Math.ceil(s/2)*$t+3.6,height:gt}}function Mt(s,t){let e=Ft.find(l=>t.length<=l.boards);if(e===void 0)return ss(s,t);let n=Math.min(e.rows,s.guesses),o=Math.max(P(s).width,I(t)),{code:r,color:a}=t[0]??{},c=jt+(r?Yt:0)+(a?Kt:0);return{rows:n,width:o,height:n*gt+c}}function Ot({width:s,height:t},e){let n=Math.max(0,...e.map(N))*Vt,o=Math.ceil(n/((s-_t)*Qt));return o>Jt?null:{width:s,height:t+o*Xt}}function M(s,t,e){let n=G(s.length,t,e);return i`<ul class="tiles" data-measured="both ways" .style=${n}>${s}</ul>`}function G(s,t,e){let n={columns:1,rows:1,fontSize:0};for(let o=1;o<=s;o+=1){let r=Math.ceil(s/o),a=Math.min(innerWidth*e.width/(o*t.width),innerHeight*e.height/(r*t.height));a>n.fontSize&&(n={columns:o,rows:r,fontSize:a})}return`--columns: ${n.columns}; --rows: ${n.rows}; --tile-width: ${t.width}; --tile-height: ${t.height}`}var es={width:.76,height:.74},wt={width:.47,height:.7},ns=12;function W(s,t,e){let{rules:n}=t,o=e.boards.map(d=>vt(t,d)),r=Mt(n,o),{size:a,members:c}=xt(t,o,r),l=o.map((d,u)=>i`
<li class="tile" ?data-away=${d.away}>
${r.rows>0?os(s,t,d,r.rows,c[u]):rs(n,d)}
</li>`);return i`
<div class="field-of-play">
${M(l,a,t.podium?wt:es)}
${r.rows>0?m:i`<p class="shortened">${p.tr("Only the latest clues are shown")}</p>`}
${Lt(e)}
</div>`}function vt(s,t){let e=g(t)?"":w(s,t);return{...t,name:O({name:t.name,extras:e})}}function xt({players:s},t,e){for(let n of[s,s.filter(({extras:o})=>o)]){let o=t.map(({team:a})=>S(n.filter(({seat:c})=>a.includes(c)))),r=Ot(e,o);if(r)return{size:r,members:o}}return{size:e,members:[]}}function B(s,t){return i`
<div class="secret" data-state=${t.state}>
${v(s,x(s,t))}
<bdi class="caption">${t.caption}</bdi>
</div>`}function At(s,t){let e=t.boards.map(l=>vt(s,l));e.sort((l,d)=>Number(d.solved)-Number(l.solved)||$(l)-$(d));let n=e.map(l=>e.length<=ns?l.status.text:l.solved?String($(l)):"–"),{size:o,members:r}=xt(s,e,yt(e,n)),a=e.map((l,d)=>i`
<li class="tile">
<div class="lane" ?data-unsolved=${!l.solved}
?data-won=${l.solved&&$(l)===$(e[0])}>
<div>
${f(l,_(l.name))}
<span class="status" aria-hidden="true">${n[d]}</span>
<span class="unseen">${l.status.text}</span>
</div>
${T(r[d])}
</div>
</li>`),c=M(a,o,wt);return i`<div class="field-of-play">${c}${Lt(t)}</div>`}function Lt({tally:s}){return s?i`<p class="tally">${s}</p>`:m}function os(s,t,e,n,o){return i`
<div class="small-board" ?data-solved=${e.solved}>
<h2>
${f(e,_(e.name))}
${L(s,e)}
</h2>
${y(e)}
${e.code?B(t.rules,e.code):m}
${X(t,e,n)}
${T(o)}
</div>`}function rs(s,t){return i`
<div class="lane" ?data-solved=${t.solved} ?data-won=${t.solved}
?data-unsolved=${t.finished&&!t.solved}>
<div>
${f(t,_(t.name))}
<span aria-hidden="true">${$(t)}</span>
<span class="unseen">${t.status.text}</span>
</div>
<div>${y(t)}${q(s,t)}</div>
</div>`}var is=.1,ls=.01,Nt=new WeakMap;function h(s,t){return i`<div class="shrinking ${s}"><div>${t}</div></div>`}function It(){for(let s of document.querySelectorAll(".shrinking")){let t=[s.clientWidth,s.clientHeight,s.textContent].join();Nt.get(s)!==t&&(Nt.set(s,t),as(s))}}function as(s){let t=s.firstElementChild,e=r=>(t.style.fontSize=`${r}em`,t.offsetWidth<=s.clientWidth&&t.offsetHeight<=s.clientHeight);if(e(1))return;let n=is,o=1;for(;o-n>ls;){let r=(n+o)/2;e(r)?n=r:o=r}t.style.fontSize=`${n}em`}var cs=9,ms=3;function Rt({players:s},t){return s.filter(({color:e})=>e===t.color)}function Ht(s){let t=s.teams.map(n=>{let o=Rt(s,n),r=o.map(({name:a,extras:c})=>i`<li><bdi>${a}</bdi>${T(c)}</li>`);return i`
<li>
<h2>${f(n)}</h2>
<ul ?data-long=${o.length>cs}>${r}</ul>
</li>`}),e=Math.min(Math.ceil(Math.sqrt(t.length)),ms);return h("line-up",i`<ul .style=${`--columns: ${e}`}>${t}</ul>`)}function bt(s,t){let e=t.boards.map(o=>o.color+w(s,o)),n=s.teams.map(o=>({team:o,members:S(Rt(s,o))})).filter(({team:o,members:r})=>r&&!e.includes(o.color+r)).map(({team:o,members:r})=>i`<span>${f(o)} ${r}</span>`);return n.length===0?m:i`<section class="waiting-to-play next-teams"><h2>${p.tr("Next round")}</h2>${n}</section>`}var Ct={width:.62,height:.6},ds={width:.32,height:.6},hs={width:.4,height:.75},R=10,ps=5;function Pt(s,{rules:t,players:e},{boards:[n],featured_title:o}){let r=g(n)?n.team:[n.seat],a=S(e.filter(u=>u.extras&&r.includes(u.seat))),c=n.rows.map((u,E)=>b(t,u,E+1)),l=Math.floor(c.length/R)+1;for(;!n.finished&&c.length<Math.min(l*R,t.guesses);)c.push(V(t,c.length+1));let d=i`
<li class="whole-board">
<h2><bdi class=${g(n)?"":"name"}>${o}</bdi> ${L(s,n)}</h2>
${a?i`<p class="muted">${a}</p>`:m}
${y(n)}
${D(t,c,Ct)}
${t.guesses>c.length&&!n.finished?us(t):m}
</li>`;return h("lone",i`<ul aria-label=${p.tr("Boards")}>${d}</ul>`)}function Gt({rules:s,round:t},{title:e,rows:n,seat:o},{isAlone:r}){var u;let a=(u=t==null?void 0:t.boards.find(E=>E.seat===o))==null?void 0:u.color,c=n.map((E,zt)=>b(s,E,zt+1)),l=i`
<section class="whole-board">
<h2>${a?f({name:e,color:a}):i`<bdi>${e}</bdi>`}</h2>
${D(s,c,r?Ct:ds)}
</section>`,d=n.length>R||s.pegs>ps;return h(d?"reveal large":"reveal",l)}function Wt(s){let{title:t,progress:e,rules:n,facts:o}=s,r=i`
<div class="whole-board" .style=${A(n)}>
${dt(s)}
${D(n,ht(s),hs)}
</div>`,a=i`
<div class="commentary">
${pt(s)}
${o?mt(n,o):m}
</div>`;return i`
<h1><bdi>${t}</bdi> <span class="muted">${e}</span></h1>
${h("presented",r)}
${h("discussion",a)}`}function D(s,t,e){let o=t.length>R?G(t.length,P(s),e):`--rows: ${t.length}`;return i`<ol class="rows" aria-label=${p.tr("Guesses")} .style=${o}>${t}</ol>`}function us({guesses:s}){let t=p.trn("The board has {count} row","The board has {count} rows",s);return i`<p class="shortened">${t}</p>`}var fs=8,$s=10,gs=3,Ss=200,_s=300,Es={width:.52,height:.66};function Ne(s,t){let e=new tt(s,t,{isBigScreen:!0}),n=new F;n.add(window,"resize",()=>s.redraw());let o=null,r=!1;return{draw(){return e.view?Ts(e,e.view,o):Q(e.admission)},settle(){It();let a=e.view!==null&&e.connection.failures===0,c=a&&!r;r=a,c&&st(t).then(l=>{o=l,s.redraw()}),s.announce(e.view?ot(e.view):"")},close(){n.removeAll(),e.close()}}}function Ts(s,t,e){let[n,o]=ys(s,t,e);return i`
<main class="big-screen" .style=${A(t.rules)}>
${k(s.connection)}
<div class="scene ${n}">${o}</div>
${nt(s)}
<a class="button way-home" href="/">${p.tr("Front page")}</a>
<div class="corner">${j()}</div>
</main>`}function ys(s,t,e){return t.round===null?["gathering",Ms(t,e)]:t.presentation?["presenting",Wt(t.presentation)]:["playing",Os(s,t,t.round,e)]}function Bt(s,t){return s.settings.locked?m:i`<div class="joining">${t?et(t):m}</div>`}function Ms(s,t){let e=s.players.filter(({role:r})=>r!=="spectator").map(r=>({...r,name:O(r)})),n=e.map(r=>i`
<li class="tile" ?data-away=${r.away}>
<div class="name-tag">
<bdi class="name" .style=${_(r.name)}>${r.name}</bdi>
</div>
</li>`),o=z(p.tr("Scan to join room {room}"),{room:i`<strong>${s.room}</strong>`});return i`
${Bt(s,t)}
<div class="arrivals">
<div>
${U()}
<h1 ?data-closed=${s.door.closed}>${s.door.closed||o}</h1>
<p class="muted">${s.head_count} · ${s.setup}</p>
</div>
${s.teams.length>0?Ht(s):M(n,Tt(e),Es)}
<p>${s.question.status}</p>
</div>`}function Os(s,t,e,n){let[o,...r]=t.headline,a=t.standings.slice(0,Math.max(fs,t.teams.length)),c=e.boards.some(J)?K(t.rules):t.rules,l=s.announcements.length>0&&!(e.over||t.paused||e.just_solved),d=i`
${a.length>0?lt(t,a):Y(c)}
${Ls(t)}`;return i`
<div class="top">
<div class="title">
<h1>${o}</h1>
<p class="muted">${r.join(" · ")}</p>
</div>
${C(e)?m:B(t.rules,e.code)}
</div>
<div class="stage">${ws(s,t,e)}</div>
<div class="bottom">
<div class="news" role="status" ?hidden=${l}>${xs(t,e)}</div>
${t.teams.length>0&&e.over?bt(t,e):As(t)}
</div>
<div class="side">
${e.clock?h("time",Z(s,e)):m}
${h("notes",d)}
${Bt(t,n)}
</div>`}function ws(s,t,e){var c;if(e.boards.length===0&&!((c=t.podium)!=null&&c.places.length)){let l=v(t.rules,x(t.rules,e.code));return h("tally",e.tally?i`<p>${e.tally}</p>`:l)}let n=e.boards.length===1&&g(e.boards[0]),o=n&&!t.podium,r=e.reveal?Gt(t,e.reveal,{isAlone:o}):m;if(t.podium)return i`${C(e)?W(s,t,e):r}${h("finale",it(t.rules,t.podium))}`;if(e.reveal)return i`${r}${o?m:At(t,e)}`;if(e.boards.length+e.boards_left_out>1)return W(s,t,e);let a=Pt(s,t,e);return i`${a}${n&&!e.over?vs(s,t,e):m}`}function vs(s,t,e){let n=e.proposals.slice(-$s),o=e.proposals.length-n.length,r=i`
${n.length>0?ct(s,t,{...e,proposals:n}):m}
${o>0?i`<p class="shortened">${H(o)}</p>`:m}`;return h("proposed",r)}function xs(s,t){return t.over?i`${rt(s)}${s.top_only?i`<p>${s.question.status}</p>`:m}`:s.paused?i`<p class="paused">${s.paused}</p>`:t.just_solved?i`<p class="result" data-won>${t.just_solved}</p>`:i`<p>${s.question.status}</p>`}function As({door:s}){if(s.arrivals.length===0)return m;let t=Dt(s.arrivals,n=>n,_s),e=s.arrivals.length-t.length;return i`
<section class="waiting-to-play">
<h2>${s.arrivals_title}</h2>
${t.map(n=>i`<bdi class="name name-tag">${n}</bdi>`)}
${e>0?i`<span>${H(e)}</span>`:m}
</section>`}function Ls(s){let e=s.chat.filter(o=>!o.aside).slice(-gs).reverse(),n=Dt(e,o=>o.speaker+o.text,Ss);return i`<div class="overheard">${n.reverse().map(at)}</div>`}function Dt(s,t,e){let n=0;return s.filter((o,r)=>(n+=t(o).length,r===0||n<=e))}export{Ne as openBigScreen};
