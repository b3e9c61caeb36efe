import{A as tt,C as st,D as et,I as nt,J as ot,K as it,L as rt,N as lt,O as at,P as ct,a as K,c as w,d as T,e as V,i as X,j as J,k as Q,z as Z}from"./chunk-YJYRDKH5.js";import{C as D,Ea as u,Fa as v,Ga as x,Ha as g,Ia as E,N as z,X as M,Z as O,_ as A,da as F,e as r,fa as k,g as m,ga as j,m as B,oa as R,qa as U,ra as q,sa as f,ta as Y,ua as H,va as $}from"./chunk-GSPBV3IH.js";var Wt=[{boards:2,rows:8},{boards:4,rows:6},{boards:8,rows:4},{boards:12,rows:2}],Bt=1.75,ht=.75,pt=1.85,Dt=5.4,zt=2.65,Ft=6.5,ut=1.7,kt=3.2,jt=.9,Ut=.65,qt=.8,Yt=5,Kt=.85,ft=1.2,Vt=.7,Xt=.35,$t=12,mt=document.createElement("canvas").getContext("2d"),dt=100;function L(s){return mt.font=`700 ${dt}px ${getComputedStyle(document.body).fontFamily}`,mt.measureText(s).width/dt}function N(s){let t=Math.max(0,...s.map(({name:n})=>L(n))),e=s.some(({color:n})=>n)?Vt:0;return Math.min(t,$t)+ft+e}function S(s){return`font-size: ${Math.min(1,$t/L(s))}em`}function gt(s){return{width:Math.max(6,N(s)),height:ut}}function St(s,t){let e=Math.max(...t.map(L));return{width:N(s)+Xt+e,height:ut}}function Jt(s,t){let e=Ft+s.pegs*ht,n=N(t)+1;return{rows:0,width:Math.max(e,n),height:zt}}function b({pegs:s}){return{width:s*Bt+Math.ceil(s/2)*ht+3.6,height:pt}}function _t(s,t){let e=Wt.find(l=>t.length<=l.boards);if(e===void 0)return Jt(s,t);let n=Math.min(e.rows,s.guesses),o=Math.max(b(s).width,N(t)),{code:i,color:a}=t[0]??{},c=Dt+(i?kt:0)+(a?jt:0);return{rows:n,width:o,height:n*pt+c}}function Et({width:s,height:t},e){let n=Math.max(0,...e.map(L))*Ut,o=Math.ceil(n/((s-ft)*Kt));return o>Yt?null:{width:s,height:t+o*qt}}function y(s,t,e){let n=C(s.length,t,e);return r`<ul class="tiles" data-measured="both ways" .style=${n}>${s}</ul>`}function C(s,t,e){let n={columns:1,rows:1,fontSize:0};for(let o=1;o<=s;o+=1){let i=Math.ceil(s/o),a=Math.min(innerWidth*e.width/(o*t.width),innerHeight*e.height/(i*t.height));a>n.fontSize&&(n={columns:o,rows:i,fontSize:a})}return`--columns: ${n.columns}; --rows: ${n.rows}; --tile-width: ${t.width}; --tile-height: ${t.height}`}var Qt={width:.76,height:.74},Tt={width:.47,height:.7},Zt=12;function P(s,t,e){let{rules:n}=t,o=e.boards.map(d=>yt(t,d)),i=_t(n,o),{size:a,members:c}=Mt(t,o,i),l=o.map((d,p)=>r`
<li class="tile" ?data-away=${d.away}>
${i.rows>0?ts(s,t,d,i.rows,c[p]):ss(n,d)}
</li>`);return r`
<div class="field-of-play">
${y(l,a,t.podium?Tt:Qt)}
${i.rows>0?m:r`<p class="shortened">Only the latest clues are shown</p>`}
${At(e)}
</div>`}function yt(s,t){let e=$(t)?"":x(s,t);return{...t,name:v({name:t.name,extras:e})}}function Mt({players:s},t,e){for(let n of[s,s.filter(({extras:o})=>o)]){let o=t.map(({team:a})=>g(n.filter(({seat:c})=>a.includes(c)))),i=Et(e,o);if(i)return{size:i,members:o}}return{size:e,members:[]}}function G(s,t){return r`
<div class="secret" data-state=${t.state}>
${M(s,O(s,t))}
<bdi class="caption">${t.caption}</bdi>
</div>`}function Ot(s,t){let e=t.boards.map(l=>yt(s,l));e.sort((l,d)=>Number(d.solved)-Number(l.solved)||f(l)-f(d));let n=e.map(l=>e.length<=Zt?l.status.text:l.solved?String(f(l)):"–"),{size:o,members:i}=Mt(s,e,St(e,n)),a=e.map((l,d)=>r`
<li class="tile">
<div class="lane" ?data-unsolved=${!l.solved}
?data-won=${l.solved&&f(l)===f(e[0])}>
<div>
${u(l,S(l.name))}
<span class="status" aria-hidden="true">${n[d]}</span>
<span class="unseen">${l.status.text}</span>
</div>
${E(i[d])}
</div>
</li>`),c=y(a,o,Tt);return r`<div class="field-of-play">${c}${At(t)}</div>`}function At({tally:s}){return s?r`<p class="tally">${s}</p>`:m}function ts(s,t,e,n,o){return r`
<div class="small-board" ?data-solved=${e.solved}>
<h2>
${u(e,S(e.name))}
${w(s,e)}
</h2>
${T(e)}
${e.code?G(t.rules,e.code):m}
${q(t,e,n)}
${E(o)}
</div>`}function ss(s,t){return r`
<div class="lane" ?data-solved=${t.solved} ?data-won=${t.solved}
?data-unsolved=${t.finished&&!t.solved}>
<div>
${u(t,S(t.name))}
<span aria-hidden="true">${f(t)}</span>
<span class="unseen">${t.status.text}</span>
</div>
<div>${T(t)}${F(s,t)}</div>
</div>`}var es=.1,ns=.01,vt=new WeakMap;function h(s,t){return r`<div class="shrinking ${s}"><div>${t}</div></div>`}function xt(){for(let s of document.querySelectorAll(".shrinking")){let t=[s.clientWidth,s.clientHeight,s.textContent].join();vt.get(s)!==t&&(vt.set(s,t),os(s))}}function os(s){let t=s.firstElementChild,e=i=>(t.style.fontSize=`${i}em`,t.offsetWidth<=s.clientWidth&&t.offsetHeight<=s.clientHeight);if(e(1))return;let n=es,o=1;for(;o-n>ns;){let i=(n+o)/2;e(i)?n=i:o=i}t.style.fontSize=`${n}em`}var is=9,rs=3;function wt({players:s},t){return s.filter(({color:e})=>e===t.color)}function Lt(s){let t=s.teams.map(n=>{let o=wt(s,n),i=o.map(({name:a,extras:c})=>r`<li><bdi>${a}</bdi>${E(c)}</li>`);return r`
<li>
<h2>${u(n)}</h2>
<ul ?data-long=${o.length>is}>${i}</ul>
</li>`}),e=Math.min(Math.ceil(Math.sqrt(t.length)),rs);return h("line-up",r`<ul .style=${`--columns: ${e}`}>${t}</ul>`)}function Nt(s,t){let e=t.boards.map(o=>o.color+x(s,o)),n=s.teams.map(o=>({team:o,members:g(wt(s,o))})).filter(({team:o,members:i})=>i&&!e.includes(o.color+i)).map(({team:o,members:i})=>r`<span>${u(o)} ${i}</span>`);return n.length===0?m:r`<section class="waiting-to-play next-teams"><h2>Next round</h2>${n}</section>`}var It={width:.62,height:.6},ls={width:.32,height:.6},as={width:.4,height:.75},I=10,cs=5;function Rt(s,{rules:t,players:e},{boards:[n],featured_title:o}){let i=$(n)?n.team:[n.seat],a=g(e.filter(p=>p.extras&&i.includes(p.seat))),c=n.rows.map((p,_)=>R(t,p,_+1)),l=Math.floor(c.length/I)+1;for(;!n.finished&&c.length<Math.min(l*I,t.guesses);)c.push(U(t,c.length+1));let d=r`
<li class="whole-board">
<h2><bdi class=${$(n)?"":"name"}>${o}</bdi> ${w(s,n)}</h2>
${a?r`<p class="muted">${a}</p>`:m}
${T(n)}
${W(t,c,It)}
${t.guesses>c.length&&!n.finished?ms(t):m}
</li>`;return h("lone",r`<ul aria-label="Boards">${d}</ul>`)}function Ht({rules:s,round:t},{title:e,rows:n,seat:o},{isAlone:i}){var p;let a=(p=t==null?void 0:t.boards.find(_=>_.seat===o))==null?void 0:p.color,c=n.map((_,Gt)=>R(s,_,Gt+1)),l=r`
<section class="whole-board">
<h2>${a?u({name:e,color:a}):r`<bdi>${e}</bdi>`}</h2>
${W(s,c,i?It:ls)}
</section>`,d=n.length>I||s.pegs>cs;return h(d?"reveal large":"reveal",l)}function bt(s){let{title:t,progress:e,rules:n,facts:o}=s,i=r`
<div class="whole-board" .style=${A(n)}>
${lt(s)}
${W(n,at(s),as)}
</div>`,a=r`
<div class="commentary">
${ct(s)}
${o?rt(n,o):m}
</div>`;return r`
<h1><bdi>${t}</bdi> <span class="muted">${e}</span></h1>
${h("presented",i)}
${h("discussion",a)}`}function W(s,t,e){let o=t.length>I?C(t.length,b(s),e):`--rows: ${t.length}`;return r`<ol class="rows" aria-label="Guesses" .style=${o}>${t}</ol>`}function ms({guesses:s}){return r`<p class="shortened">The board has ${s} rows</p>`}var ds=8,hs=10,ps=3,us=200,fs=300,$s={width:.52,height:.66};function Te(s,t){let e=new X(s,t,{isBigScreen:!0}),n=new D;n.add(window,"resize",()=>s.redraw());let o=null,i=!1;return{draw(){return e.view?gs(e,e.view,o):K(e.admission)},settle(){xt();let a=e.view!==null&&e.connection.failures===0,c=a&&!i;i=a,c&&J(t).then(l=>{o=l,s.redraw()}),s.announce(e.view?tt(e.view):"")},close(){n.removeAll(),e.close()}}}function gs(s,t,e){let[n,o]=Ss(s,t,e);return r`
<main class="big-screen" .style=${A(t.rules)}>
${B(s.connection)}
<div class="scene ${n}">${o}</div>
${Z(s)}
<a class="button way-home" href="/">Front page</a>
</main>`}function Ss(s,t,e){return t.round===null?["gathering",_s(t,e)]:t.presentation?["presenting",bt(t.presentation)]:["playing",Es(s,t,t.round,e)]}function Ct(s,t){return s.settings.locked?m:r`<div class="joining">${t?Q(t):m}</div>`}function _s(s,t){let e=s.players.filter(({role:i})=>i!=="spectator").map(i=>({...i,name:v(i)})),n=e.map(i=>r`
<li class="tile" ?data-away=${i.away}>
<div class="name-tag">
<bdi class="name" .style=${S(i.name)}>${i.name}</bdi>
</div>
</li>`),o=r`Scan to join room <strong>${s.room}</strong>`;return r`
${Ct(s,t)}
<div class="arrivals">
<div>
${z()}
<h1 ?data-closed=${s.door.closed}>${s.door.closed||o}</h1>
<p class="muted">${s.head_count} · ${s.setup}</p>
</div>
${s.teams.length>0?Lt(s):y(n,gt(e),$s)}
<p>${s.question.status}</p>
</div>`}function Es(s,t,e,n){let[o,...i]=t.headline,a=t.standings.slice(0,Math.max(ds,t.teams.length)),c=e.boards.some(Y)?j(t.rules):t.rules,l=s.announcements.length>0&&!(e.over||t.paused||e.just_solved),d=r`
${a.length>0?nt(t,a):k(c)}
${As(t)}`;return r`
<div class="top">
<div class="title">
<h1>${o}</h1>
<p class="muted">${i.join(" · ")}</p>
</div>
${H(e)?m:G(t.rules,e.code)}
</div>
<div class="stage">${Ts(s,t,e)}</div>
<div class="bottom">
<div class="news" role="status" ?hidden=${l}>${Ms(t,e)}</div>
${t.teams.length>0&&e.over?Nt(t,e):Os(t)}
</div>
<div class="side">
${e.clock?h("time",V(s,e)):m}
${h("notes",d)}
${Ct(t,n)}
</div>`}function Ts(s,t,e){var c;if(e.boards.length===0&&!((c=t.podium)!=null&&c.places.length)){let l=M(t.rules,O(t.rules,e.code));return h("tally",e.tally?r`<p>${e.tally}</p>`:l)}let n=e.boards.length===1&&$(e.boards[0]),o=n&&!t.podium,i=e.reveal?Ht(t,e.reveal,{isAlone:o}):m;if(t.podium)return r`${H(e)?P(s,t,e):i}${h("finale",et(t.rules,t.podium))}`;if(e.reveal)return r`${i}${o?m:Ot(t,e)}`;if(e.boards.length+e.boards_left_out>1)return P(s,t,e);let a=Rt(s,t,e);return r`${a}${n&&!e.over?ys(s,t,e):m}`}function ys(s,t,e){let n=e.proposals.slice(-hs),o=e.proposals.length-n.length,i=r`
${n.length>0?it(s,t,{...e,proposals:n}):m}
${o>0?r`<p class="shortened">and ${o} more</p>`:m}`;return h("proposed",i)}function Ms(s,t){return t.over?r`${st(s)}${s.top_only?r`<p>${s.question.status}</p>`:m}`:s.paused?r`<p class="paused">${s.paused}</p>`:t.just_solved?r`<p class="result" data-won>${t.just_solved}</p>`:r`<p>${s.question.status}</p>`}function Os({door:s}){if(s.arrivals.length===0)return m;let t=Pt(s.arrivals,n=>n,fs),e=s.arrivals.length-t.length;return r`
<section class="waiting-to-play">
<h2>${s.arrivals_title}</h2>
${t.map(n=>r`<bdi class="name name-tag">${n}</bdi>`)}
${e>0?r`<span>and ${e} more</span>`:m}
</section>`}function As(s){let e=s.chat.filter(o=>!o.aside).slice(-ps).reverse(),n=Pt(e,o=>o.speaker+o.text,us);return r`<div class="overheard">${n.reverse().map(ot)}</div>`}function Pt(s,t,e){let n=0;return s.filter((o,i)=>(n+=t(o).length,i===0||n<=e))}export{Te as openBigScreen};
